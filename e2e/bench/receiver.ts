// A receiver in a process of its own that does as little as it can:
// `receiver.ts http | https PEM | smtp DELAY_MS [PEM] | far ROUND_TRIP_MS PORT_OR_SOCKET`.
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net, { type AddressInfo } from 'node:net';
import tls from 'node:tls';

const [kind, option, second] = process.argv.slice(2);
const keysIn = (file: string) => ({ key: readFileSync(file), cert: readFileSync(file) });

/** Under /silent/, every hundredth number is never answered. */
const accept: http.RequestListener = (request, response) => {
  const isSilent = /^\/silent\/\d+00$/.test(request.url!);
  request.resume().on('end', () => isSilent || response.writeHead(201).end());
};

const replies = {
  EHLO: `250-sink\r\n${second ? '250-STARTTLS\r\n' : ''}250 PIPELINING\r\n`,
  STAR: '220 Go on\r\n',
  DATA: '354 Go on\r\n',
};

/** smtp-sink has no TLS, and can only delay by whole seconds. */
function acceptMail(socket: net.Socket) {
  let [unread, inData] = ['', false];
  socket.on('error', () => undefined);
  socket.on('data', (chunk: Buffer) => {
    unread += chunk.toString('latin1');
    let command = '';
    // Pipelined commands are answered in one write, as RFC 2920 asks.
    socket.cork();
    for (let end; (end = unread.indexOf(inData ? '\r\n.\r\n' : '\r\n')) >= 0;) {
      command = inData ? 'END' : unread.slice(0, 4).toUpperCase();
      unread = unread.slice(end + (inData ? 5 : 2));
      inData = command === 'DATA';
      if (command === 'END' && Number(option)) setTimeout(() => socket.write('250 Ok\r\n'), Number(option));
      else socket.write(replies[command] ?? '250 Ok\r\n');
    }
    socket.uncork();
    if (command === 'STAR')
      acceptMail(new tls.TLSSocket(socket.removeAllListeners('data'), { isServer: true, ...keysIn(second) }));
  });
}

/** Passes bytes on in both directions, each after half a round trip. */
function passOnLate(near: net.Socket) {
  const far = Number(second) ? net.connect(Number(second), '127.0.0.1').setNoDelay() : net.connect(second);
  for (const [from, to] of [
    [near, far],
    [far, near],
  ]) {
    from.on('error', () => undefined);
    from.on('data', (chunk) => setTimeout(() => to.write(chunk), Number(option) / 2));
    from.on('close', () => setTimeout(() => to.end(), Number(option) / 2));
  }
}

const servers = {
  http: () => http.createServer({ keepAliveTimeout: 60_000 }, accept),
  https: () => https.createServer(keysIn(option), accept),
  smtp: () =>
    net.createServer({ noDelay: true }, (socket) => {
      socket.write('220 sink\r\n');
      acceptMail(socket);
    }),
  far: () => net.createServer({ noDelay: true }, passOnLate),
};
const server = servers[kind]().listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () =>
  console.log(`Listening on ${(server.address() as AddressInfo).port}`),
);
