# SPDX-License-Identifier: GPL-3.0-or-later
"""A sound server that records what it is given, at the pace of a sound card.

It speaks just enough of version 8 of PulseAudio's protocol for libpulse to play one stream.
"""

import socketserver
import struct
import threading
import time

BYTES_A_SECOND = 4 * 48000
HEADER = struct.Struct(">II12x")  # the size of a packet and its channel
CONTROL = 0xFFFFFFFF
REPLY, CREATE_PLAYBACK_STREAM, AUTH, REQUEST = 2, 3, 8, 61
ANSWERS = {AUTH: [8], CREATE_PLAYBACK_STREAM: [0, 0, BYTES_A_SECOND // 20]}


class Client(socketserver.StreamRequestHandler):
    def send(self, *numbers):
        packet = b"".join(struct.pack(">cI", b"L", number) for number in numbers)
        self.wfile.write(HEADER.pack(len(packet), CONTROL) + packet)

    def answer(self, channel, packet):
        if channel == CONTROL:
            command, tag = struct.unpack_from(">xIxI", packet)
            self.send(REPLY, tag, *ANSWERS.get(command, []))
        else:
            self.server.recording += packet
            time.sleep(len(packet) / BYTES_A_SECOND)
            self.send(REQUEST, CONTROL, channel, len(packet))

    def handle(self):
        self.server.n_came += 1
        try:
            while len(header := self.rfile.read(HEADER.size)) == HEADER.size:
                size, channel = HEADER.unpack(header)
                packet = self.rfile.read(size)
                if not self.server.is_stuck:
                    self.answer(channel, packet)
        except ConnectionError:
            pass
        self.server.n_left += 1


class Server(socketserver.UnixStreamServer):
    def __init__(self, path):
        super().__init__(path, Client)
        self.recording = bytearray()
        self.is_stuck = False
        self.n_came = self.n_left = 0
        threading.Thread(target=self.serve_forever, args=[0.05], daemon=True).start()

    def is_idle(self):
        return self.n_came == self.n_left

    def stop(self):
        self.shutdown()
        self.server_close()
