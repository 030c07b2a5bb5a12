"""The host that runs in a Web Worker, and the static export."""
