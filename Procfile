web: env WEB_CONCURRENCY=${WEB_CONCURRENCY:-2} FORWARDED_ALLOW_IPS="${FORWARDED_ALLOW_IPS:-*}" gunicorn --config python:webapp.server
