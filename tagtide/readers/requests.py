"""The file of (user, resource, time) that suggestions are wanted for."""

from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from tagtide.errors import TagtideError
from tagtide.readers.files import find_files
from tagtide.readers.formats import read_tables
from tagtide.readers.names import recognise
from tagtide.readers.options import ReadOptions
from tagtide.readers.roles import with_roles
from tagtide.readers.rows import typed_items
from tagtide.readers.sources import Source, open_sources, reading
from tagtide.readers.workbench import workbench

_SCHEMA = pa.schema(
    {
        "user_id": pa.string(),
        "resource_id": pa.string(),
        "requested_at": pa.int64(),
        "title": pa.string(),
        "text": pa.string(),
        "prefix": pa.string(),
    }
)


def read_requests(pattern: str, options: ReadOptions, folder: Path) -> Path:
    """Write the requests as Parquet inside `folder`. Each one is owed an answer, so a bad row stops the run."""
    paths = find_files(pattern, "requests")
    output = folder / "requests.parquet"
    # These settings describe the log.
    options = options.model_copy(update={"columns": None, "query": None})
    with workbench(folder) as (connection, scratch), pq.ParquetWriter(output, _SCHEMA) as writer:
        sources = (replace(source, needs_tags=False) for source in open_sources(paths, options, connection, scratch))
        for table in (table for source in sources for table in read_tables(source)):
            source = table.source
            with reading(source):
                items, _ = typed_items(with_roles(table, recognise(table.header), row_name=""))
                _check_rows(source, items)
                query = f"""
                    select
                        "user" as user_id, resource as resource_id,
                        floor(epoch(moment))::bigint as requested_at, title, text, prefix
                    from ({items})
                """
                for batch in connection.sql(query).to_arrow_reader():
                    writer.write_batch(batch)
    return output


def _check_rows(source: Source, items: str) -> None:
    query = f"""
        select line, case
            when problem is not null then problem
            when resource is null then 'no resource'
            when "timestamp" is not null and (moment is null or epoch(moment) = 0)
                then 'unreadable date ' || "timestamp"::varchar || '; see the `date_format` setting'
        end as reason
        from ({items}) where reason is not null order by line limit 1
    """
    for line, reason in source.connection.execute(query).fetchall():
        raise TagtideError(f"Line {line} of {source.label} (the `requests` setting) cannot be used: {reason}.")
