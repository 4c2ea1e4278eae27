"""The command line, the readers and publishing: what surrounds the dbt project."""
