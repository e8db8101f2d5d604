// The three model APIs that the agents speak, as far as a scripted model needs them.
// `read` gives what was added since the model's last turn, or nothing for a side request such as naming the session.
// `reply` gives the events of a stream that makes one tool call, or says "Done." without one.

const since = (items, isModels) => items.slice(items.findLastIndex(isModels) + 1);
const usage = { input_tokens: 1, output_tokens: 1, total_tokens: 2 };

export const messagesApi = {
  path: /\/messages(\?|$)/,
  read: ({ tools, messages }) => (tools?.length ? since(messages, ({ role }) => role === "assistant") : undefined),
  reply(call, id) {
    const [content_block, delta] = call
      ? [
          { type: "tool_use", id: `toolu_${id}`, name: call.name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(call.input) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: "Done." },
        ];
    const message = { id: `msg_${id}`, type: "message", role: "assistant", model: "scripted", content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

const candidate = (part) => ({ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] });

export const geminiApi = {
  path: /:streamGenerateContent/,
  otherwise: { ...candidate({ text: "{}" }), totalTokens: 1 },
  read: ({ contents }) => since(contents, ({ role }) => role === "model"),
  reply: (call) => [candidate(call ? { functionCall: { name: call.name, args: call.input } } : { text: "Done." })],
};

export const responsesApi = {
  path: /\/responses$/,
  read: ({ input }) => since(input, ({ role, type }) => role === "assistant" || /_call$/.test(type)),
  reply(call, id) {
    const item = call
      ? { type: "custom_tool_call", call_id: `call_${id}`, ...call }
      : { type: "message", id: `msg_${id}`, role: "assistant", content: [{ type: "output_text", text: "Done." }] };
    return [
      { type: "response.created", response: { id: `resp_${id}` } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id: `resp_${id}`, usage } },
    ];
  },
};
