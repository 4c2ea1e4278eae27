"""Readers that turn exports and dumps into Parquet, one tag a row."""

from tagtide.readers.advice import Advice
from tagtide.readers.dates import parse_time
from tagtide.readers.log import Log, read_log
from tagtide.readers.options import ReadOptions
from tagtide.readers.requests import read_requests
from tagtide.readers.small_tables import read_small_table

__all__ = ["Advice", "Log", "ReadOptions", "parse_time", "read_log", "read_requests", "read_small_table"]
