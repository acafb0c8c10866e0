"""For each application: `build`, `install` and `uninstall` its add-in, and `examine` it for the doctor."""
