"""The workbooks that pokersheets writes and reads. Nothing here is public."""
