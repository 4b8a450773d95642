"""Python loads this into each program of a check. unittest has no report, so this writes one."""

import importlib.machinery
import importlib.util
import json
import os
import sys

HERE = os.path.dirname(__file__)
FOLDER = os.environ.get("SHIPPER_REPORTS")


def file_of(test):
    return getattr(sys.modules.get(type(test).__module__), "__file__", None)


def write(test, status, error=None):
    module = type(test).__module__
    entry = {"file": file_of(test), "path": test.id().split(".")[-2:], "status": status}

    # These stand for a module that could not load, a class's set-up, or a docstring.
    if module.startswith("unittest.") or module == "doctest":
        entry = {"path": [test.id().replace("unittest.loader._FailedTest.", "")], "status": status}
        if status == "failed" and module != "doctest":
            entry["status"] = "broken"
    if error:
        entry["message"] = "%s: %s" % (error[0].__name__, error[1])

    with open(os.path.join(FOLDER, "%d.jsonl" % os.getpid()), "a") as report:
        report.write(json.dumps(entry) + "\n")


def report_from(result):
    def watch(method, record):
        original = getattr(result, method)

        def watched(*args):
            record(*args)
            return original(*args)

        setattr(result, method, watched)

    watch("addSuccess", lambda test: write(test, "passed"))
    watch("addFailure", lambda test, error: write(test, "failed", error))
    watch("addError", lambda test, error: write(test, "failed", error))
    watch("addSubTest", lambda test, _, error: error and write(test, "failed", error))
    watch("addUnexpectedSuccess", lambda test: write(test, "failed"))
    watch("addExpectedFailure", lambda test, _: write(test, "skipped"))
    watch("addSkip", lambda test, _: write(getattr(test, "test_case", test), "skipped"))
    return result


def leave_out(suite, others):
    if hasattr(suite, "_tests"):
        suite._tests = [test for test in suite._tests if file_of(test) not in others]
        for inner in suite._tests:
            leave_out(inner, others)


def watch_unittest():
    from unittest import TextTestRunner

    run, make_result = TextTestRunner.run, TextTestRunner._makeResult

    def run_and_report(runner, suite):
        # A runner that one of the tests starts is not reported.
        if "PYTEST_CURRENT_TEST" not in os.environ and os.environ.pop("SHIPPER_REPORTS", None):
            with open(os.path.join(FOLDER, "selection")) as selection:
                leave_out(suite, set(json.load(selection).get("others", [])))
            open(os.path.join(FOLDER, "%d.jsonl" % os.getpid()), "a").close()

            runner.failfast = False
            runner._makeResult = lambda: report_from(make_result(runner))
        return run(runner, suite)

    TextTestRunner.run = run_and_report


def load_the_one_that_this_hides():
    others = [path for path in sys.path if path != HERE]
    spec = importlib.machinery.PathFinder.find_spec("sitecustomize", others)
    if spec:
        spec.loader.exec_module(importlib.util.module_from_spec(spec))


if FOLDER:
    # pytest puts this into its report's name. A pytest that one of the tests starts is not counted.
    is_nested = "PYTEST_CURRENT_TEST" in os.environ
    os.environ["SHIPPER_PYTEST"] = "nested" if is_nested else "pytest-%d" % os.getpid()
    watch_unittest()

load_the_one_that_this_hides()
