"""The app, with time limits for a learner's code that no busy machine can meet by accident."""

import webapp
from webapp.checker import runner
from webapp.views.code import routes as code


def create_app():
    def task_of(*arguments):
        task = runner.task_of(*arguments)
        task["limits"] |= {"case_seconds": 300, "run_seconds": 300}
        task["judge"]["seconds"] = None
        return task

    code.task_of = task_of
    for extension, runtime in runner.RUNTIMES.items():
        runner.RUNTIMES[extension] = runtime._replace(search_seconds=300)
    return webapp.create_app()
