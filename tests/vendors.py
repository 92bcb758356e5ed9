"""A loopback server for each vendor's own API. Each turns a request into a chat completion's, for one script."""

import json
import struct
import sys
import threading
import zlib
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa

KEY = "sk-very-secret"
SIGNATURE = "c2lnbmVk"
FRESH, READ, WRITTEN, OUTPUT = 100, 1000, 200, 50
"""The tokens of every answer: uncached input, cache reads, cache writes where a vendor has them, and output."""


@dataclass
class Answer:
    """What a model says, in no vendor's form. `finish` is stop, length or refused."""

    text: str = ""
    calls: list = field(default_factory=list)
    finish: str = "stop"


def text_of(content):
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content or ())


def neutral(messages, schema, tools):
    request = {"messages": [{"role": role, "content": text} for role, text in messages], "tools": tools}
    return request | ({"response_format": {"json_schema": {"schema": schema}}} if schema else {})


class Anthropic:
    prefix, models = "anthropic", ("claude-sonnet-4-5", "claude-haiku-4-5")
    # Dollars for a million tokens of each kind, from the vendor's list.
    prices = ((3, 0.3, 3.75, 15), (1, 0.1, 1.25, 5))
    rate_limit = 429, {"type": "error", "error": {"type": "rate_limit_error", "message": "Slow down."}}
    overflow = (
        400,
        {"type": "error", "error": {"type": "invalid_request_error", "message": "prompt is too long: 300000 tokens"}},
    )
    wrong_key = 401, {"type": "error", "error": {"type": "authentication_error", "message": f"invalid key {KEY}"}}

    def environment(self, url, folder):
        return {"ANTHROPIC_BASE_URL": url, "ANTHROPIC_API_KEY": KEY}

    def read(self, path, headers, body):
        assert path.startswith("/v1/messages") and headers["anthropic-version"] and body["max_tokens"]
        assert KEY in (headers["x-api-key"], (headers["Authorization"] or "").removeprefix("Bearer "))
        messages, called = [("system", text_of(body.get("system")))], []
        for message in body["messages"]:
            blocks = message["content"]
            results = [block for block in blocks if block["type"] == "tool_result"]
            assert [block["tool_use_id"] for block in results] == called
            called = [block["id"] for block in blocks if block["type"] == "tool_use"]
            assert not called or blocks[0] == {"type": "thinking", "thinking": "Hm.", "signature": SIGNATURE}
            messages.append((message["role"], text_of(results[-1]["content"] if results else blocks)))
        schema = body.get("output_config", {}).get("format", {}).get("schema")
        return neutral(messages, schema, [tool["name"] for tool in body.get("tools", ())])

    def write(self, answer, body):
        blocks = [{"type": "thinking", "thinking": "Hm.", "signature": SIGNATURE}]
        blocks += [{"type": "text", "text": answer.text}] if answer.text else []
        blocks += [
            {"type": "tool_use", "id": f"toolu_{len(body['messages'])}_{place}", "name": name, "input": arguments}
            for place, (name, arguments) in enumerate(answer.calls)
        ]
        reasons = {"stop": "tool_use" if answer.calls else "end_turn", "length": "max_tokens", "refused": "refusal"}
        usage = {"input_tokens": FRESH, "cache_read_input_tokens": READ, "cache_creation_input_tokens": WRITTEN}
        message = {"id": "msg_1", "type": "message", "role": "assistant", "model": body["model"], "stop_sequence": None}
        ending = {"stop_reason": reasons[answer.finish]}
        if not body.get("stream"):
            return message | ending | {"content": blocks, "usage": usage | {"output_tokens": OUTPUT}}
        opening = message | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
        events = [{"type": "message_start", "message": opening}]
        for index, block in enumerate(blocks):
            start, deltas = self._in_pieces(block)
            events.append({"type": "content_block_start", "index": index, "content_block": start})
            events += [{"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas]
            events.append({"type": "content_block_stop", "index": index})
        events.append({"type": "message_delta", "delta": ending, "usage": {"output_tokens": OUTPUT}})
        events.append({"type": "message_stop"})
        return "".join(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n" for event in events)

    def _in_pieces(self, block):
        if block["type"] == "text":
            return block | {"text": ""}, [{"type": "text_delta", "text": block["text"]}]
        if block["type"] == "tool_use":
            return block | {"input": {}}, [{"type": "input_json_delta", "partial_json": json.dumps(block["input"])}]
        deltas = [{"type": "thinking_delta", "thinking": "Hm."}, {"type": "signature_delta", "signature": SIGNATURE}]
        return block | {"thinking": "", "signature": ""}, deltas


class Gemini:
    prefix, models = "google", ("gemini-3.1-pro-preview", "gemini-3.1-flash-lite")
    prices = ((2, 0.2, None, 12), (0.25, 0.025, None, 1.5))
    rate_limit = 429, {"error": {"code": 429, "status": "RESOURCE_EXHAUSTED", "message": "Resource exhausted."}}
    _too_long = "The input token count (2000000) exceeds the maximum number of tokens allowed (1048576)."
    overflow = 400, {"error": {"code": 400, "status": "INVALID_ARGUMENT", "message": _too_long}}
    _bad_key = {"details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "API_KEY_INVALID"}]}
    wrong_key = 400, {"error": {"code": 400, "status": "INVALID_ARGUMENT", "message": "API key not valid."} | _bad_key}

    def environment(self, url, folder):
        return {"GOOGLE_GEMINI_BASE_URL": url, "GEMINI_API_KEY": KEY}

    def check(self, path, headers):
        assert path.startswith("/v1beta/models/gemini") and headers["x-goog-api-key"] == KEY

    def read(self, path, headers, body):
        self.check(path, headers)
        assert path.endswith(":generateContent")
        messages, called = [("system", text_of(body.get("systemInstruction", {}).get("parts")))], []
        for content in body["contents"]:
            parts = content["parts"]
            results = [part["functionResponse"] for part in parts if "functionResponse" in part]
            assert [result["name"] for result in results] == [part["functionCall"]["name"] for part in called]
            called = [part for part in parts if "functionCall" in part]
            assert not called or called[0]["thoughtSignature"] == SIGNATURE
            text = "".join(results[-1]["response"].values()) if results else text_of(parts)
            messages.append(("assistant" if content["role"] == "model" else "user", text))
        tools = [each["name"] for tool in body.get("tools", ()) for each in tool["functionDeclarations"]]
        return neutral(messages, body.get("generationConfig", {}).get("responseJsonSchema"), tools)

    def write(self, answer, body):
        usage = {"promptTokenCount": FRESH + READ, "cachedContentTokenCount": READ, "thoughtsTokenCount": 20}
        usage |= {"candidatesTokenCount": OUTPUT - 20, "totalTokenCount": FRESH + READ + OUTPUT}
        parts = [{"text": answer.text}] if answer.text else []
        parts += [
            {"functionCall": {"name": name, "args": arguments}} | ({} if place else {"thoughtSignature": SIGNATURE})
            for place, (name, arguments) in enumerate(answer.calls)
        ]
        reason = {"stop": "STOP", "length": "MAX_TOKENS", "refused": "PROHIBITED_CONTENT"}[answer.finish]
        candidate = {"finishReason": reason} | ({"content": {"role": "model", "parts": parts}} if parts else {})
        return {"candidates": [candidate], "usageMetadata": usage, "responseId": "1"}


class Vertex(Gemini):
    """Its tokens last less than the margin at which a client renews them, and each is taken only until the next."""

    wrong_key = 401, {"error": {"code": 401, "status": "UNAUTHENTICATED", "message": "Invalid credentials."}}
    tokens = 0

    def environment(self, url, folder):
        key = rsa.generate_private_key(65537, 2048).private_bytes(
            serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
        )
        account = {"type": "service_account", "client_email": "lab@example.org", "token_uri": f"{url}/token"}
        (folder / "account.json").write_text(json.dumps(account | {"private_key": key.decode()}))
        return {
            "GOOGLE_GENAI_USE_VERTEXAI": "true",
            "GOOGLE_VERTEX_BASE_URL": url,
            "GOOGLE_CLOUD_PROJECT": "lab",
            "GOOGLE_CLOUD_LOCATION": "europe-west4",
            "GOOGLE_APPLICATION_CREDENTIALS": str(folder / "account.json"),
        }

    def token(self):
        self.tokens += 1
        return {"access_token": f"token-{self.tokens}", "expires_in": 1}

    def check(self, path, headers):
        assert "/projects/lab/locations/europe-west4/publishers/google/models/gemini" in path
        assert headers["Authorization"].startswith("Bearer token-")


class Responses:
    prefix, models = "openai-responses", ("gpt-5", "gpt-5-mini")
    prices = ((1.25, 0.125, None, 10), (0.25, 0.025, None, 2))
    rate_limit = 429, {"error": {"code": "rate_limit_exceeded", "type": "requests", "message": "Slow down."}}
    overflow = 400, {"error": {"code": "context_length_exceeded", "message": "Your input exceeds the context window."}}
    wrong_key = 401, {"error": {"code": "invalid_api_key", "message": f"Incorrect API key: {KEY}"}}

    def environment(self, url, folder):
        return {"OPENAI_BASE_URL": f"{url}/v1", "OPENAI_API_KEY": KEY}

    def read(self, path, headers, body):
        assert path == "/v1/responses" and headers["Authorization"] == f"Bearer {KEY}" and body["store"] is False
        messages, called, has_reasoning = [], [], False
        for item in body["input"]:
            kind = item.get("type", "message")
            if kind == "reasoning":
                has_reasoning = item["encrypted_content"] == SIGNATURE
            elif kind == "function_call":
                assert has_reasoning
                messages += [] if called or messages[-1][0] == "assistant" else [("assistant", "")]
                called.append(item["call_id"])
            elif kind == "function_call_output":
                assert item["call_id"] == called.pop(0)
                messages += [] if called else [("user", item["output"])]
            else:
                messages.append((item["role"], text_of(item["content"])))
        assert not called
        schema = body.get("text", {}).get("format", {}).get("schema")
        return neutral(messages, schema, [tool["name"] for tool in body.get("tools", ())])

    def write(self, answer, body):
        turn = len(body["input"])
        output = [{"type": "reasoning", "id": f"rs_{turn}", "summary": [], "encrypted_content": SIGNATURE}]
        said = [{"type": "output_text", "text": answer.text, "annotations": []}] if answer.text else []
        if said := [{"type": "refusal", "refusal": "No."}] if answer.finish == "refused" else said:
            message = {"type": "message", "id": f"msg_{turn}", "role": "assistant", "status": "completed"}
            output.append(message | {"content": said})
        for place, (name, arguments) in enumerate(answer.calls):
            call = {"type": "function_call", "id": f"fc_{turn}_{place}", "call_id": f"call_{turn}_{place}"}
            output.append(call | {"name": name, "arguments": json.dumps(arguments)})
        usage = {"input_tokens": FRESH + READ, "input_tokens_details": {"cached_tokens": READ}, "output_tokens": OUTPUT}
        usage |= {"output_tokens_details": {"reasoning_tokens": 20}, "total_tokens": FRESH + READ + OUTPUT}
        status = {"status": "completed"}
        if answer.finish == "length":
            status = {"status": "incomplete", "incomplete_details": {"reason": "max_output_tokens"}}
        head = {"id": "resp_1", "object": "response", "created_at": 1, "model": body["model"], "tools": []}
        return head | status | {"output": output, "usage": usage, "parallel_tool_calls": True, "tool_choice": "auto"}


class Azure(Responses):
    prefix = "azure"

    def environment(self, url, folder):
        return {"AZURE_OPENAI_ENDPOINT": url, "AZURE_OPENAI_API_KEY": KEY, "OPENAI_API_VERSION": "2024-10-21"}

    def check(self, path, headers, body):
        assert path == f"/openai/deployments/{body['model']}/chat/completions?api-version=2024-10-21"
        assert headers["api-key"] == KEY

    def read(self, path, headers, body):
        self.check(path, headers, body)
        messages, called = [], []
        for message in body["messages"]:
            if message["role"] == "tool":
                assert message["tool_call_id"] == called.pop(0)
            if message["role"] != "tool" or not called:
                messages.append((message["role"], text_of(message.get("content"))))
            called += [call["id"] for call in message.get("tool_calls", ())]
        assert not called
        schema = body.get("response_format", {}).get("json_schema", {}).get("schema")
        return neutral(messages, schema, [tool["function"]["name"] for tool in body.get("tools", ())])

    def write(self, answer, body):
        calls = [
            {
                "id": f"call_{len(body['messages'])}_{place}",
                "type": "function",
                "function": {"name": name, "arguments": json.dumps(arguments)},
            }
            for place, (name, arguments) in enumerate(answer.calls)
        ]
        message = {"role": "assistant", "content": answer.text or None, "tool_calls": calls or None}
        reason = {"stop": "tool_calls" if calls else "stop", "refused": "content_filter"}.get(answer.finish, "length")
        usage = {"prompt_tokens": FRESH + READ, "prompt_tokens_details": {"cached_tokens": READ}}
        usage |= {"completion_tokens": OUTPUT, "total_tokens": FRESH + READ + OUTPUT}
        head = {"id": "1", "object": "chat.completion", "created": 1, "model": body["model"], "usage": usage}
        return head | {"choices": [{"index": 0, "message": message, "finish_reason": reason}]}


class Bedrock:
    prefix = "bedrock"
    models = ("us.anthropic.claude-sonnet-4-5-20250929-v1:0", "us.anthropic.claude-haiku-4-5-20251001-v1:0")
    prices = ((3.3, 0.33, 4.125, 16.5), (1.1, 0.11, 1.375, 5.5))
    rate_limit = 429, {"message": "Too many requests."}, {"x-amzn-ErrorType": "ThrottlingException"}
    overflow = 400, {"message": "Input is too long for requested model."}, {"x-amzn-ErrorType": "ValidationException"}
    wrong_key = 403, {"message": "The token is invalid."}, {"x-amzn-ErrorType": "UnrecognizedClientException"}
    _thinking = {"reasoningContent": {"reasoningText": {"text": "Hm.", "signature": SIGNATURE}}}

    def environment(self, url, folder):
        keys = {"AWS_ACCESS_KEY_ID": "AKIDEXAMPLE", "AWS_SECRET_ACCESS_KEY": KEY}
        return keys | {"AWS_ENDPOINT_URL_BEDROCK_RUNTIME": url, "AWS_REGION": "us-east-1"}

    def read(self, path, headers, body):
        assert path.startswith("/model/us.anthropic") and path.endswith(("/converse", "/converse-stream"))
        body["stream"] = path.endswith("-stream")
        assert headers["Authorization"].startswith(("AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/", f"Bearer {KEY}"))
        messages, called = [("system", text_of(body.get("system")))], []
        for message in body["messages"]:
            blocks = message["content"]
            results = [block["toolResult"] for block in blocks if "toolResult" in block]
            assert [result["toolUseId"] for result in results] == called
            called = [block["toolUse"]["toolUseId"] for block in blocks if "toolUse" in block]
            assert not called or blocks[0] == self._thinking
            messages.append((message["role"], text_of(results[-1]["content"] if results else blocks)))
        shape = body.get("outputConfig", {}).get("textFormat", {}).get("structure", {}).get("jsonSchema")
        tools = [tool["toolSpec"]["name"] for tool in body.get("toolConfig", {}).get("tools", ()) if "toolSpec" in tool]
        return neutral(messages, shape and json.loads(shape["schema"]), tools)

    def write(self, answer, body):
        blocks = [self._thinking, *([{"text": answer.text}] if answer.text else [])]
        blocks += [
            {"toolUse": {"toolUseId": f"tooluse_{len(body['messages'])}_{place}", "name": name, "input": arguments}}
            for place, (name, arguments) in enumerate(answer.calls)
        ]
        reasons = {"stop": "tool_use" if answer.calls else "end_turn", "refused": "content_filtered"}
        usage = {"inputTokens": FRESH, "cacheReadInputTokens": READ, "cacheWriteInputTokens": WRITTEN}
        reason = {"stopReason": reasons.get(answer.finish, "max_tokens")}
        usage |= {"outputTokens": OUTPUT, "totalTokens": FRESH + READ + WRITTEN + OUTPUT}
        counts = {"usage": usage, "metrics": {"latencyMs": 1}}
        if not body["stream"]:
            return {"output": {"message": {"role": "assistant", "content": blocks}}} | reason | counts
        events = [("messageStart", {"role": "assistant"})]
        for index, block in enumerate(blocks):
            events += [(kind, {"contentBlockIndex": index} | fields) for kind, fields in self._in_pieces(block)]
        return b"".join(self._frame(*event) for event in [*events, ("messageStop", reason), ("metadata", counts)])

    def _in_pieces(self, block):
        if call := block.get("toolUse"):
            yield "contentBlockStart", {"start": {"toolUse": {"toolUseId": call["toolUseId"], "name": call["name"]}}}
            yield "contentBlockDelta", {"delta": {"toolUse": {"input": json.dumps(call["input"])}}}
        elif "text" in block:
            yield "contentBlockDelta", {"delta": block}
        else:
            yield "contentBlockDelta", {"delta": {"reasoningContent": {"text": "Hm."}}}
            yield "contentBlockDelta", {"delta": {"reasoningContent": {"signature": SIGNATURE}}}
        yield "contentBlockStop", {}

    def _frame(self, kind, fields):
        """One message of AWS's event stream: lengths, string headers and a payload, with two checksums."""
        named = {":message-type": "event", ":event-type": kind, ":content-type": "application/json"}
        headers = b"".join(
            bytes([len(name)]) + name.encode() + struct.pack(">BH", 7, len(value)) + value.encode()
            for name, value in named.items()
        )
        payload = json.dumps(fields).encode()
        lengths = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
        message = lengths + struct.pack(">I", zlib.crc32(lengths)) + headers + payload
        return message + struct.pack(">I", zlib.crc32(message))


VENDORS = (Anthropic, Gemini, Vertex, Responses, Azure, Bedrock)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        content = self.rfile.read(int(self.headers["Content-Length"]))
        given = (200, self.server.vendor.token()) if self.path == "/token" else self._answer(json.loads(content))
        if given == "drop":
            self.close_connection = True
            return
        status, body, *headers = given
        payload = body if isinstance(body, bytes) else (body if isinstance(body, str) else json.dumps(body)).encode()
        self.send_response(status)
        is_stream = isinstance(body, str) and body.startswith("event:")
        self.send_header("Content-Type", "text/event-stream" if is_stream else "application/json")
        self.send_header("Content-Length", str(len(payload)))
        for header in ({"retry-after-ms": "1"} | (headers[0] if headers else {})).items():
            self.send_header(*header)
        self.end_headers()
        self.wfile.write(payload)

    def _answer(self, body):
        server = self.server
        try:
            request = server.vendor.read(unquote(self.path), self.headers, body)
        except (AssertionError, LookupError, TypeError) as error:
            server.faults.append((repr(error), self.path, body))
            return 418, {"error": {"message": "This request does not follow the API."}}
        server.bodies.append(body)
        given = server.script(request)
        if isinstance(given, tuple) or given == "drop":
            return given
        return 200, server.vendor.write(given if isinstance(given, Answer) else Answer(json.dumps(given)), body)

    def log_message(self, *_):
        pass


class VendorServer(ThreadingHTTPServer):
    """Its `script` maps a request to an `Answer`, to an object for a JSON answer, to (status, body), or to "drop"."""

    request_queue_size = 128

    def __init__(self, vendor):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.vendor, self.bodies, self.faults = vendor, [], []
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.clinician, self.judge = (f"{vendor.prefix}:{model}" for model in vendor.models)
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def handle_error(self, *_):
        if not isinstance(sys.exception(), ConnectionError):  # a run that is killed drops its connections
            raise
