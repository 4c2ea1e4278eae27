"""MovieLens: the `::` files of the 10M set, and titles from the movies file beside a log."""

from dataclasses import replace

from tagtide.readers.csv_layout import layout_with_header, score_by
from tagtide.readers.delimited import stage_cells
from tagtide.readers.files import file_beside
from tagtide.readers.names import plain
from tagtide.readers.sources import Source, reading
from tagtide.readers.table import RawTable, Table, sql_table, stage_lines


def read_tags_dat(source: Source) -> list[Table]:
    # The tag takes whatever lies between the ids and the time, since it may hold colons itself.
    query = f"""
        select line, case when row.movieId = ''
            then 'not user::movie::tag::seconds' end as problem, raw, row.*
        from (
            select *, regexp_extract(
                raw, '^([^:]*)::([^:]*)::(.*)::([^:]*)$', ['userId', 'movieId', 'tag', 'timestamp']
            ) as row
            from ({stage_lines(source, source.path, source.options.encoding)})
        )
    """
    return [sql_table(source, "tags.dat", query, ["userId", "movieId", "tag", "timestamp"])]


def with_movie_titles(table: RawTable) -> RawTable:
    source = table.source
    movies = file_beside(source.path, "movies.dat" if ".dat" in table.format else "movies.csv")
    if movies is None or table.service.name != "MovieLens" or "title" in table.names or "resource" not in table.names:
        return table
    with reading(source.beside(movies)):
        if ".dat" in movies.suffixes:
            lines = stage_lines(source, movies, source.options.encoding)
            titles = f"select split_part(raw, '::', 1) as resource, split_part(raw, '::', 2) as title from ({lines})"
        else:
            layout = layout_with_header(movies, source.options.encoding, score_by({"movieid", "title"}))
            names = [plain(name) for name in layout.header]
            if not {"movieid", "title"}.issubset(names):
                return table
            roles = {"resource": names.index("movieid"), "title": names.index("title")}
            titles = stage_cells(source, movies, layout, roles)
    query = f"""
        select log.*, movies.title
        from ({table.query}) as log
        left join (select trimmed(resource) as movie, min(title) as title from ({titles}) group by all) as movies
            on trimmed(log.resource::varchar) = movies.movie
    """
    return replace(table, query=query, side_files=(movies,), is_plain=False)
