"""The three HetRec 2011 sets. Their column names differ, but the order does not."""

from tagtide.errors import TagtideError
from tagtide.readers.files import file_beside
from tagtide.readers.table import RawTable, Source, stage_lines

_IS_HEADER = r"regexp_matches(text, '^\s*[[:alpha:]]') and line = 1"


def read_hetrec(source: Source) -> RawTable:
    path, encoding = source.path, source.options.encoding or "latin-1"
    if "-timestamps" not in path.name:
        wanted = path.name.replace(".dat", "-timestamps.dat")
        raise TagtideError(f"{path} has no timestamp column. Set `input` to {wanted}, from the same HetRec set.")
    names_file = file_beside(path, "tags.dat")
    if names_file is None:
        raise TagtideError(f"{path} holds only tag ids. Put HetRec's tags.dat, which names them, beside it.")

    timestamp = "cells[4]"
    if "artists" in path.name:
        # Last.fm gives only the month, as its first midnight in Madrid. On Madrid's clock
        # that moment is in the right month whatever zone it is then read in.
        timestamp = "try(timezone('Europe/Madrid', to_timestamp(cells[4]::bigint / 1000)))"
    query = f"""
        with log as (
            select *, string_split(text, chr(9)) as cells
            from ({stage_lines(source, path, source.options.encoding)})
            where not ({_IS_HEADER})
        ),
        names as (
            select
                regexp_extract(text, '([0-9]+) *\t', 1) as tag_id,
                min(text[strpos(text, chr(9)) + 1:]) as tag
            from ({stage_lines(source, names_file, encoding)})
            group by all
        )
        select
            line,
            case when names.tag is null then 'tag id is not in tags.dat' end as problem,
            text,
            cells[1] as "user",
            cells[2] as resource,
            names.tag,
            {timestamp} as "timestamp"
        from log
        left join names on nullif(names.tag_id, '') = trimmed(cells[3])
    """
    return RawTable("HetRec 2011", query, side_files=(names_file,))
