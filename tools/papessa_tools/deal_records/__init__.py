"""Deal records: reading them, and telling what happened. See docs/deal-records.md."""

from papessa_tools.deal_records.reader import Record, read_records

__all__ = ["Record", "read_records"]
