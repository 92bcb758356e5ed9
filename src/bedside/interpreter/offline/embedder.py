"""A small sentence-embedding model, run on the CPU."""

from functools import cache, lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from bedside.models.hub import snapshot

MODEL = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
Vector = NDArray[np.float32]


class _Embedder:
    def __init__(self, folder: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer

        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()
        self.dictionary = frozenset(self.tokenizer.get_vocab())
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self.session = onnxruntime.InferenceSession(folder / WEIGHTS, options, ["CPUExecutionProvider"])


@cache
def _embedder() -> _Embedder:
    return _Embedder(snapshot(MODEL, [WEIGHTS, "tokenizer.json"]))


@lru_cache(maxsize=20_000)
def embed(phrase: str) -> Vector:
    """Returns a phrase's unit vector.

    Phrases go one at a time: in a batch, quantisation makes each depend on the others.
    """
    model = _embedder()
    ids = np.array([model.tokenizer.encode(phrase).ids], dtype=np.int64)
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
    mean: Vector = model.session.run(None, inputs)[0][0].mean(axis=0)
    return mean / np.linalg.norm(mean)


def similarity(one: str, other: str) -> float:
    """Returns the cosine similarity of two phrases."""
    return float(embed(one) @ embed(other))


def is_everyday_word(word: str) -> bool:
    """Returns whether a word is whole in the embedding model's vocabulary, and so is unlikely to be a typing error."""
    return word in _embedder().dictionary
