import sharp from 'sharp';
import { ADMIN_KEY, type TestApi } from '../support/api.ts';

export function canvas(background: string, width = 300, height = 100) {
  return sharp({ create: { width, height, channels: 3, background } });
}

export function postImage({ app }: Pick<TestApi, 'app'>, body: Buffer, use = 'text', key = ADMIN_KEY) {
  const headers = { authorization: `Bearer ${key}`, 'content-type': 'application/octet-stream' };
  return app.inject({ method: 'POST', url: `/uploads/shop?for=${use}`, headers, body });
}

/** Uploads a picture of one colour to the project `shop`. */
export async function upload(api: Pick<TestApi, 'app'>, color: string, use = 'text') {
  const { name, path } = (await postImage(api, await canvas(color).png().toBuffer(), use)).json();
  return { name: name as string, path: path as string, markdown: `![Chart in ${color}](${path})` };
}
