"""The host that runs in a Web Worker, under Pyodide."""
