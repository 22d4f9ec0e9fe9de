// A receiver in a process of its own that does as little as it can: `receiver.ts http | https PEM | smtp DELAY_MS`.
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import net, { type AddressInfo } from 'node:net';

const [kind, option] = process.argv.slice(2);

/** Under /silent/, every hundredth number is never answered. */
const accept: http.RequestListener = (request, response) => {
  const isSilent = /^\/silent\/\d+00$/.test(request.url!);
  request.resume().on('end', () => isSilent || response.writeHead(201).end());
};

/** smtp-sink can only delay by whole seconds. */
function acceptSlowly(socket: net.Socket) {
  let [unread, inData] = ['', false];
  socket.setNoDelay().setEncoding('latin1').write('220 sink\r\n');
  socket.on('error', () => undefined);
  socket.on('data', (chunk: string) => {
    unread += chunk;
    // Pipelined commands are answered in one write, as RFC 2920 asks.
    socket.cork();
    for (let end; (end = unread.indexOf(inData ? '\r\n.\r\n' : '\r\n')) >= 0;) {
      const command = inData ? 'END' : unread.slice(0, 4).toUpperCase();
      unread = unread.slice(end + (inData ? 5 : 2));
      inData = command === 'DATA';
      if (command === 'END') setTimeout(() => socket.write('250 Ok\r\n'), Number(option));
      else
        socket.write(
          { EHLO: '250-sink\r\n250 PIPELINING\r\n', DATA: '354 Go on\r\n' }[command] ?? '250 Ok\r\n',
        );
    }
    socket.uncork();
  });
}

const servers = {
  http: () => http.createServer({ keepAliveTimeout: 60_000 }, accept),
  https: () => https.createServer({ key: readFileSync(option), cert: readFileSync(option) }, accept),
  smtp: () => net.createServer(acceptSlowly),
};
const server = servers[kind]().listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () =>
  console.log(`Listening on ${(server.address() as AddressInfo).port}`),
);
