/** Where the games run. Screens go through here, and cannot tell a server from a Worker. */

import { siteUrl } from "./site.js";

/**
 * @typedef {object} Channel
 * @property {(frame: string) => void} send
 * @property {() => void} close No handler is called after this.
 *
 * @typedef {object} ChannelHandlers
 * @property {() => void} onOpen
 * @property {(frame: string | ArrayBuffer) => void} onFrame
 * @property {() => void} onClose
 *
 * @typedef {object} Backend
 * @property {boolean} solo Whether there is no server: one player, and no shared boards.
 * @property {(path: string, init: RequestInit) => Promise<Response>} fetch Under `api/`.
 * @property {(handlers: ChannelHandlers) => Channel} open
 */

/** @type {Backend} */
export const server = {
  solo: false,
  fetch: (path, init) => fetch(siteUrl(`api/${path}`), init),
  open({ onOpen, onFrame, onClose }) {
    const socket = new WebSocket(siteUrl("ws").href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    socket.onopen = onOpen;
    socket.onmessage = (event) => onFrame(event.data);
    socket.onclose = onClose;
    return {
      send: (frame) => socket.readyState === WebSocket.OPEN && socket.send(frame),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        // Closing a socket that is still connecting logs a warning, so let it arrive first.
        if (socket.readyState === WebSocket.CONNECTING) socket.onopen = () => socket.close();
        else socket.close();
      },
    };
  },
};

export let backend = server;

/** @param {Backend} chosen */
export function useBackend(chosen) {
  backend = chosen;
}
