"""One adapter for each host. An adapter only translates its host's blanks, errors and arrays."""
