"""A small client of the language server, which speaks the protocol byte by byte."""
import json
import queue
import subprocess
import threading

from support import programs


def at(line, character):
    return {"line": line, "character": character}


class Server:
    def __init__(self, capabilities=None, command=(programs.MAZEKIT, "lsp")):
        """Without capabilities, it is left waiting for `initialize`."""
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.findings = {}
        self.heard = []
        self._messages = queue.Queue()
        self._count = 0
        threading.Thread(target=self._read, daemon=True).start()
        if capabilities is not None:
            self.offers = self.ask("initialize", {"capabilities": capabilities})["capabilities"]

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if not failure and self.process.poll() is None:
                assert self.ask("shutdown") is None
                self.tell("exit")
                assert self.process.wait(60) == 0
        finally:
            self.process.kill()
            self.process.wait()

    def _read(self):
        while header := self.process.stdout.readline():
            assert self.process.stdout.readline() == b"\r\n"
            self._messages.put(json.loads(self.process.stdout.read(int(header.split()[1]))))

    def write(self, data):
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def send(self, body):
        self.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))

    def tell(self, method, params=None, **more):
        self.send(json.dumps({"jsonrpc": "2.0", "method": method, "params": params,
                              **more}).encode())

    def answer(self):
        """The next response. What comes before it is noted."""
        while "method" in (message := self._messages.get(timeout=60)):
            self.heard.append(message["method"])
            if message["method"] == "textDocument/publishDiagnostics":
                self.findings[message["params"]["uri"]] = message["params"]["diagnostics"]
        return message

    def ask(self, method, params=None):
        """The result, or the code of the error."""
        self._count += 1
        self.tell(method, params, id=self._count)
        response = self.answer()
        assert response["id"] == self._count
        return response["error"]["code"] if "error" in response else response["result"]

    def ask_about(self, path, method, **params):
        return self.ask(f"textDocument/{method}",
                        {"textDocument": {"uri": path.as_uri()}, **params})

    def open(self, path, text=None):
        self.tell("textDocument/didOpen", {"textDocument": {
            "uri": path.as_uri(), "version": 1, "languageId": "text",
            "text": path.read_bytes().decode() if text is None else text}})

    def change(self, path, text):
        self.tell("textDocument/didChange", {"textDocument": {"uri": path.as_uri(), "version": 2},
                                             "contentChanges": [{"text": text}]})

    def diagnostics(self, path):
        """Those that stand after all messages so far; None if there never were any."""
        self.ask("$/nothing")
        return self.findings.get(path.as_uri())

    def rules(self, path):
        return [each.get("code") for each in self.diagnostics(path) or []]

    def hover(self, path, line, character):
        found = self.ask_about(path, "hover", position=at(line, character))
        return found and found["contents"]["value"]

    def verdicts(self, path):
        return {each["range"]["start"]["line"]: each["command"]["title"]
                for each in self.ask_about(path, "codeLens")}
