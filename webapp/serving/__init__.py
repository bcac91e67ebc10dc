"""What serving needs beside the pages: bodies, headers, files, heavy work and the worker."""
