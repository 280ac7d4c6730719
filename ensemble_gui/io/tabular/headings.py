"""What the name of a column suggests that it holds. Each pattern is for `is_called`."""

import re

from ensemble_gui.io.tabular.cells import folded


def _any_of(words: str) -> str:
    return f"(?:{'|'.join(words.split())})"


CLASS = _any_of(
    "class classes label labels species category diagnosis survived "
    "类别 标签 分类 类 類別 標籤 分類"
)
LABEL = f"(?:{CLASS}|target|outcome)"
# What is often predicted, but is a feature in other tables.
OUTCOME = "(?:is |has )?" + _any_of(
    "default(?:ed)? churn(?:ed)? fraud spam attrition exited approved admit(?:ted)? purchased "
    "clicked died death disease malignant passed result response"
)
# What is seldom predicted, though it has few values.
BACKGROUND = _any_of(
    "job trade occupation profession sex gender city town state country region site source"
)
MEASURE = (
    r"[xyz]\d*|(?:.* )?"
    + _any_of(
        "age year month week day hour minute second time dose temp temperature height weight "
        "length width depth size distance speed price income score count 年龄 年份 时间"
    )
    + "s?(?: .*)?"
)
_CASE = _any_of(
    "row sample case record obs observation instance serial patient subject participant "
    "student customer passenger account"
)
CASE_NUMBER = (
    rf"id|rownames?|row names?|{_CASE} ?(?:code )?(?:number|num|no|nr|id|index|#)|[编編序][号號]"
)
MAYBE_CASE_NUMBER = rf"(?:.* )?(?:id|no|nr|index|idx)|#|unnamed: 0|{_CASE}"
PERSON = r"(?:.* )?(?:surname|forename|(?:first|last|family|given|full) ?name)|name|姓名?|名字"
NAME = r"(?:.* )?(?:name|surname|title)|姓名|名称|名字"


def words_of(name: str) -> str:
    """The same for “Sample No.”, “sample_no” and “sampleNo”."""
    return folded(re.sub(r"[_.()-]|(?<=[a-z])(?=[A-Z])", " ", name))


def is_called(name: str, pattern: str) -> bool:
    return bool(re.fullmatch(pattern, words_of(name)))
