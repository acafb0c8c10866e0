"""Cards, hands and ranges. Every table here is built on first use."""
