"""Tests of monthly votes against a baseline. docs/findings.md describes each in words."""
