"""The `tagtide` command."""
