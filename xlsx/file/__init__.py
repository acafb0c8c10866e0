"""The .xlsx format: a zip `archive` of XML parts, which the `package`'s relationships link. Nothing here calculates."""
