"""The same four points in every format that can be read."""

import io

import numpy as np
import pandas as pd
from scipy.io import savemat
from scipy.sparse import csc_array

from ensemble_gui.model.limits import InputError
from tests.io.support import assert_is_sentence, imported

X = np.array([[1.5, 20], [2.5, -7], [0, 31], [4, 0]])
Y = np.array([1, 2, 1, 2])
POINTS = [(*x, str(y)) for x, y in zip(X.tolist(), Y, strict=True)]
FRAME = pd.DataFrame({"a": X[:, 0], "b": X[:, 1], "kind": Y})
ARFF = "% A\n@RELATION r\n@attribute 'a a' integer\n@attribute b real\n@attribute k {1,2}\n@data\n"


def workbook(engine="openpyxl", **sheets):
    file = io.BytesIO()
    with pd.ExcelWriter(file, engine=engine) as writer:
        for name, frame in sheets.items():
            frame.to_excel(writer, sheet_name=name, index=False, startrow=2, startcol=1)
    return file.getvalue()


def mat(compressed=True, **variables):
    file = io.BytesIO()
    savemat(file, variables, do_compression=compressed)
    return file.getvalue()


FILES = {
    "csv": FRAME.to_csv(index=False).encode(),
    "utf-16": FRAME.to_csv(index=False, sep="\t").encode("utf-16"),
    "xlsx": workbook(data=FRAME),
    "ods": workbook("odf", data=FRAME),
    "mat": mat(X=X, y=Y[:, None]),
    "mat, uncompressed": mat(False, X=X, y=Y[:, None]),
    "mat, points in columns": mat(labels=Y, data=X.T),
    "mat, one matrix": mat(data=np.column_stack([X, Y])),
    "mat, a structure": mat(pets={"X": X, "y": Y}),
    "mat, sparse": mat(X=csc_array(X), y=Y),
    "mat, text labels": mat(X=X, y=Y.astype(str).astype(object)),
    "mat, one-hot labels": mat(X=X, Y=np.eye(2)[Y - 1]),
    "mat, other sets": mat(X=X, y=Y, Xtest=X, other=np.ones(3)),
    "arff": (ARFF + "1.5,20,1\n2.5,-7,2\n% B\n0,31,1\n4,0,2\n").encode(),
    "arff, sparse": (ARFF + "{0 1.5,1 20}\n{0 2.5,1 -7,2 2}\n{1 31}\n{0 4,2 2}\n").encode(),
    "arff, tabs and spaces": (ARFF + "1.5\t20\t1\n2.5 -7 2\n0 , 31,1\n4,0,2\n\x1a").encode(),
    "arff, closing commas": (ARFF + "1.5,20,1,\n2.5,-7,2,\n0,31,1,\n4,0,2,\n").encode(),
    "arff, comments": (ARFF + "1.5,20,1 % it's\n2.5,-7,2%\n'0',31,\"1\"\n4,0,2\n").encode(),
    "arff, weights": (ARFF + "1.5,20,1,{2}\n2.5,-7,2 {.5}\n{1 31}, {3}\n4,0,2\n").encode(),
    "tab": b"a\tk\tb\tnote\nc\t1 2\tc\tc\n\tclass\t\tmeta\n"
    b"1.5\t1\t20\t9\n2.5\t2\t-7\t9\n0\t1\t31\t8\n4\t2\t0\t8\n",
    "tab, one header row": b"C#a\tcD#k\tC#b\n1.5\t1\t20\n2.5\t2\t-7\n0\t1\t31\n4\t2\t0\n",
    "tab, blank types": b"a\tb\tw\tk\n\t\t\t\n\t\tmeta\tclass\n"
    b"1.5\t20\t9\t1\n2.5\t-7\t9\t2\n0\t31\t8\t1\n4\t0\t8\t2\n",
    "tab, short rows": b"k\ta\tb\tnote\nd\tc\tc\ts\nclass\n"
    b"1\t1.5\t20\t9\n2\t2.5\t-7\n1\t0\t31\t8\n2\t4\t0\t7\n",
    "tab, more prefixes": b"w#w\tCm#m\ta\tc#k\tb\n"
    b"3\t5\t1.5\t1\t20\n2\t6\t2.5\t2\t-7\n2\t5\t0\t1\t31\n1\t9\t4\t2\t0\n",
    "libsvm": b"# At 0:15\n+1 1:1.5 2:20\n2 1:2.5 2:-7\n1 2:31\n2.0 1:4\n",
}


def assert_result_or_sentence(path, gaps="keep"):
    try:
        data = imported(path, gaps=gaps).data
    except InputError as error:
        assert_is_sentence(error)
    else:
        assert len(data) > 0
        assert not np.isinf(data.X).any()
        assert gaps == "keep" or not data.has_missing.any()
