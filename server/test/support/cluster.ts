import pg from 'pg';

export const TEMPLATE = 'migrated';

/** Runs one statement on a connection of its own, and returns the rows. */
export async function queryAt(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/** Returns the new database's URL. */
export async function createDatabaseIn(clusterUrl: string, name: string, template: string) {
  // Copying files takes half the work of copying pages.
  await queryAt(clusterUrl, `CREATE DATABASE ${name} TEMPLATE ${template} STRATEGY file_copy`);
  const url = new URL(clusterUrl);
  url.pathname = name;
  return url.href;
}
