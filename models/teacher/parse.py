"""Parses sentences with spaCy's en_core_web_trf: one sentence a line comes in, and CoNLL-U in spaCy's scheme goes out.

A line is a JSON list of words, each with the space that follows it.
"""
import json
import sys
from itertools import islice

import spacy
import torch
from spacy.tokens import Doc

# Sentences are sorted by length within a chunk, since a batch is padded to its longest.
CHUNK = 512


def quantise(model):
    """Weights of one byte are quicker. Each block's last layer is left alone, as rounding its input changes parses."""
    layers = {
        name: torch.quantization.per_channel_dynamic_qconfig
        for name, layer in model.named_modules()
        if isinstance(layer, torch.nn.Linear) and "ffn.output" not in name
    }
    torch.quantization.quantize_dynamic(model, layers, inplace=True)


nlp = spacy.load("en_core_web_trf", exclude=["ner"])
for node in nlp.get_pipe("transformer").model.walk():
    for shim in node.shims:
        quantise(shim._model)


def doc_of(words):
    return Doc(
        nlp.vocab,
        words=[word.rstrip() for word in words],
        spaces=[word.endswith(" ") for word in words],
        sent_starts=[at == 0 for at in range(len(words))],
    )


def row_of(word):
    head = 0 if word.head == word else word.head.i + 1
    return f"{word.i + 1}\t{word.text}\t{word.lemma_}\t{word.pos_}\t{word.tag_}\t_\t{head}\t{word.dep_}\t_\t_\n"


while chunk := [json.loads(line) for line in islice(sys.stdin, CHUNK)]:
    order = sorted(range(len(chunk)), key=lambda at: len(chunk[at]))
    parsed = dict(zip(order, nlp.pipe((doc_of(chunk[at]) for at in order), batch_size=8)))
    for at in range(len(chunk)):
        print("".join(map(row_of, parsed[at])), flush=True)
