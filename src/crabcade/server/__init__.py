"""The web host: pages, the JSON API, the WebSocket, login and admin."""
