"""The three HetRec 2011 sets: a log of ids, with the tags' names in a file beside it."""

from dataclasses import replace

from tagtide.errors import TagtideError
from tagtide.readers.csv_layout import layout_by_position, layout_with_header, score_by
from tagtide.readers.delimited import stage_cells
from tagtide.readers.epochs import from_epoch
from tagtide.readers.files import file_beside
from tagtide.readers.names import plain
from tagtide.readers.sources import Source
from tagtide.readers.table import Table, sql_table, stage_lines

_HEADER = {"userid": "user", "tagid": "tag", "timestamp": "timestamp"}
_POSITIONS = {"user": 0, "resource": 1, "tag": 2, "timestamp": 3}


def read_hetrec(source: Source) -> list[Table]:
    path = source.path
    if "-timestamps" not in path.name:
        wanted = path.name.replace(".dat", "-timestamps.dat")
        raise TagtideError(
            f"{source.label} has no timestamp column. Set `input` to {wanted}, from the same HetRec set."
        )
    names_file = file_beside(path, "tags.dat")
    if names_file is None:
        raise TagtideError(f"{source.label} holds only tag ids. Put HetRec's tags.dat, which names them, beside it.")

    timestamp = 'log."timestamp"'
    if "artists" in path.name:
        # Last.fm gives only the month, as its first midnight in Madrid. On Madrid's clock
        # that moment is in the right month whatever zone it is then read in.
        timestamp = f"coalesce(timezone('Europe/Madrid', {from_epoch(timestamp)})::varchar, {timestamp})"
    query = f"""
        with names as (
            select
                nullif(regexp_extract(raw, '([0-9]+) *\t', 1), '') as tag_id,
                min(raw[strpos(raw, '\t') + 1:]) as tag
            from ({stage_lines(source, names_file, source.options.encoding or "latin-1")})
            group by all
        )
        select log.* replace (
            case when trimmed(log.tag) is not null and names.tag is null then 'tag id is not in tags.dat'
                else problem end as problem,
            coalesce(raw, concat_ws('\t', "user", resource, log.tag, log."timestamp")) as raw,
            names.tag as tag,
            {timestamp} as "timestamp"
        )
        from ({_stage_log(source)}) as log
        left join names on names.tag_id = trimmed(log.tag)
    """
    return [replace(sql_table(source, "HetRec 2011", query, list(_POSITIONS)), side_files=(names_file,))]


def _stage_log(source: Source) -> str:
    """Each set has its own name for the resource's column, and a copy may have no header at all."""
    layout = layout_with_header(source.path, source.options.encoding, score_by(set(_HEADER)))
    roles = {_HEADER.get(plain(name), "resource"): index for index, name in enumerate(layout.header[:4])}
    if roles.keys() != _POSITIONS.keys():
        roles = _POSITIONS
        layout = layout_by_position(source.path, source.options.encoding, len(roles), roles["timestamp"])
        if len(layout.header) < len(roles):
            raise TagtideError(f"{source.label} lacks HetRec's four columns: user, resource, tag id and timestamp.")
    return stage_cells(source, source.path, layout, roles)
