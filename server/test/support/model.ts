// A stand-in for OpenAI's chat completions, and for the servers that copy them.
import type { ReceivedRequest, Reply, Responder } from './http-receiver.ts';

export const MODEL = 'small-model';
export const MODEL_KEY = 'sk-a-key-that-only-tests-use';

export function modelEnv(url: string) {
  return { BELFRY_MODEL_URL: url, BELFRY_MODEL: MODEL, BELFRY_MODEL_KEY: MODEL_KEY };
}

export function completion(content: unknown, finish_reason = 'stop', more: object = {}): Reply {
  const message = { role: 'assistant', content, refusal: null, ...more };
  const choices = [{ index: 0, message, finish_reason }];
  return { body: { id: 'chatcmpl-1', object: 'chat.completion', created: 1, model: MODEL, choices } };
}

export function modelError(status: number, code: string | null, message: string): Reply {
  return { status, body: { error: { message, type: 'invalid_request_error', param: null, code } } };
}

/** A `reasoning` model refuses what the first of them did: `max_tokens`, a temperature and the system role. */
export function modelStandIn(answer: string, { reasoning = false } = {}): Responder {
  return ({ method, path, headers, json }: ReceivedRequest) => {
    if (method !== 'POST' || path !== '/v1/chat/completions')
      return { status: 404, body: '404 page not found' };
    if (headers.authorization !== `Bearer ${MODEL_KEY}`)
      return modelError(
        401,
        'invalid_api_key',
        `Incorrect API key provided: ${headers.authorization?.slice(7, 15)}***.`,
      );
    if (json.model !== MODEL)
      return modelError(404, 'model_not_found', `The model \`${json.model}\` does not exist.`);
    if (!json.messages?.length) return modelError(400, null, "'messages' is a required property");
    if (!reasoning) return completion(answer);

    if ('max_tokens' in json) {
      const words =
        "Unsupported parameter: 'max_tokens' is not supported with this model. Use 'max_completion_tokens' instead.";
      return modelError(400, 'unsupported_parameter', words);
    }
    if ('temperature' in json)
      return modelError(400, 'unsupported_value', "Unsupported value: 'temperature'.");
    if (json.messages[0].role === 'system')
      return modelError(
        400,
        'unsupported_value',
        "Unsupported value: 'messages[0].role' does not support 'system' with this model.",
      );
    return completion(answer);
  };
}
