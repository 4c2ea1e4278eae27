"""Turns a finished work file into the user's warehouse, whole or not at all."""

from tagtide.publish.comments import Published
from tagtide.publish.guard import check_output
from tagtide.publish.swap import publish

__all__ = ["Published", "check_output", "publish"]
