"""Run a command of the user's with a chosen toolchain."""
