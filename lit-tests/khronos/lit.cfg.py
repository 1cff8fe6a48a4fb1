"""The configuration that run-khronos uses in place of the one that Khronos' CMake build writes."""

import os
import subprocess
from pathlib import Path

import lit.formats

project = Path(__file__).resolve().parents[2]


def clang(option):
    return subprocess.check_output(["clang", option], text=True).strip()


config.name = "khronos"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".cl", ".spt", ".spvasm"]
config.excludes = ["Inputs"]
config.test_source_root = lit_config.params["tests"]
config.test_exec_root = str(project / "lit-tests/target/khronos")
config.target_triple = clang("-dumpmachine")
config.available_features.update(
    ["default_triple", "libspirv_dis", "object-emission", "spirv-as", "spirv-dis", "spirv-link"]
)

config.environment["PATH"] = os.pathsep.join([str(project / "target/jspirv/compat"), os.environ["PATH"]])
for name in ("HOME", "JAVA_HOME", "XDG_CACHE_HOME"):
    if name in os.environ:
        config.environment[name] = os.environ[name]

headers = Path(clang("-print-resource-dir"), "include")
config.substitutions.append(("%clang_cc1", f"clang -cc1 -nostdsysteminc -internal-isystem {headers}"))
config.substitutions.append(("%triple", config.target_triple))
# jspirv reports an error where llvm-spirv aborts, and legalizes IR that those tests expect refused.
config.substitutions.append((r"\bnot (--crash )?llvm-spirv", "not llvm-spirv --no-legalize"))
