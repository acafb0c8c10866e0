"""Any workbook: its `file` format, a `calculator` for its formulas, and `reading` its values with both."""
