"""Reads everything in a warehouse as a BI tool would, with nothing but DuckDB, and prints it as JSON."""

import json
import sys

import duckdb

connection = duckdb.connect(sys.argv[1], read_only=True, config={"autoinstall_known_extensions": False})


def fetch(sql, parameters=()):
    return connection.execute(sql, parameters).fetchall()


def sample(relation, parameters=()):
    [(count,)] = fetch(f"select count(*) from {relation}", parameters)
    return {"count": count, "rows": fetch(f"from {relation} order by all limit 50", parameters)}


seen = {"version": duckdb.__version__, "relations": {}, "macros": {}, "comments": {}}
for schema, name, comment in fetch("""
    select schema_name, table_name, comment from duckdb_tables()
    union all select schema_name, view_name, comment from duckdb_views() where not internal
"""):
    seen["relations"][name] = sample(f"{schema}.{name}")
    seen["comments"][name] = comment
for table, column, comment in fetch("select table_name, column_name, comment from duckdb_columns() where not internal"):
    seen["comments"][f"{table}.{column}"] = comment

arguments = json.loads(sys.argv[2])
for schema, name, parameters, comment in fetch(
    "select schema_name, function_name, parameters, comment from duckdb_functions() where not internal"
):
    seen["comments"][name] = comment
    if schema == "main":  # The public macros call the others.
        values = [arguments[parameter] for parameter in parameters if parameter in arguments]
        seen["macros"][name] = sample(f"{name}({', '.join('?' * len(values))})", values)

json.dump(seen, sys.stdout, default=str)
