"""Tests of each period's votes against a baseline. docs/findings.md describes each in words."""
