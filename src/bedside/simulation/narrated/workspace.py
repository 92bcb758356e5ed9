"""Serves a contract's records word for word, with no model."""

import re
from collections.abc import Sequence

from bedside.cases.narrated import ContractRecord
from bedside.core.events import Event, Noticed, Resulted
from bedside.core.transcript import index_of

_READS = re.compile(
    r"\b(?:read|review|query|retrieve|list|open|pull|look|view|show|get)\b|查阅|查询|查看|调取|调阅|核对|阅读|列出|检索",
    re.I,
)
_PAPERS = re.compile(
    r"record|chart|workspace|index|notes?\b|summary|病历|记录|索引|目录|文书|档案|小结|医嘱|报告|结果", re.I
)
_STATUS = re.compile(r"\bstatus\b|状态|进度|是否已", re.I)
_ALL = re.compile(r"\b(?:all|every)\b|全部|所有", re.I)
_INDEX = re.compile(r"\b(?:index|list)\b|索引|目录|列出", re.I)
_KINDS = {
    "diagnos": "诊断",
    "result": r"\blab|\btest|结果|检查|检验|化验|影像|心电",
    "medication": r"\bdrug|\bmed\b|prescri|药|医嘱",
    "transition": "discharge|transfer|follow|转科|出院|入院|随访|小结",
    "procedure": "surg|operat|手术|操作|介入",
}
"""Other words for what a record's type names."""


def _named(record: ContractRecord, action: str) -> bool:
    return bool(re.search(rf"(?<![a-z\d]){re.escape(record.id)}(?![a-z\d])", action, re.I))


def _of_kind(record: ContractRecord, action: str) -> bool:
    return any(kind in record.kind and re.search(f"{kind}|{words}", action, re.I) for kind, words in _KINDS.items())


def look_up(records: Sequence[ContractRecord], action: str) -> list[Event] | None:
    """Returns the events that serve the records which an action asks for, or None if it asks for none."""
    wanted = [record for record in records if _named(record, action)]
    if not wanted:
        if not (_READS.search(action) and _PAPERS.search(action)) or _STATUS.search(action):
            return None
        wanted = [record for record in records if _of_kind(record, action)]
        wanted = wanted or (list(records) if _ALL.search(action) and not _INDEX.search(action) else [])
    if not wanted:
        return [Noticed(text=index_of(record.heading for record in records))]
    return [Resulted(finding=each.id, name=each.heading, text=each.text, source="case", taken=0) for each in wanted]
