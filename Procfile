web: gunicorn --config python:webapp.server
