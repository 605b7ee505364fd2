"""Troupe's headers refuse the options that make floats inexact."""

import os
import subprocess

import pytest

from outsider import BUILD, REPOSITORY


@pytest.mark.parametrize(("flag", "status"), [("-O3", 0), ("-ffast-math", 1), ("-Ofast", 1), ("-ffinite-math-only", 1)])
@pytest.mark.parametrize("header", ["world/context.hpp", "parts.hpp"])
def test_fast_math_does_not_compile(header, flag, status):
    include = REPOSITORY / "runtime/include"
    words = [os.environ.get("CXX", "c++"), "-std=c++20", flag, "-fno-trapping-math", "-ffp-contract=off", "-E", "-xc++"]
    words += ["-I", BUILD / "generated/runtime"]
    done = subprocess.run([*words, "-I", include, include / "troupe" / header], capture_output=True, text=True)
    assert (done.returncode, "needs exact floats" in done.stderr) == (status, status != 0)
