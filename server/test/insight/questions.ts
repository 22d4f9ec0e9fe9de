import type { TestApi } from '../support/api.ts';

type Caller = Pick<TestApi, 'gql'>;

export async function preview({ gql }: Caller, input: object) {
  const query = `query ($input: AudiencePreviewInput!) { audiencePreview(input: $input) {
    userErrors { code field }
    events {
      type rehearsal heldUntil smsSegments countedAt provisional
      reach { audience channel deferred state cause count }
      leftOut { audience rule count }
      routes { route { name } fires }
      destinations { destination { id name } told why }
      wordings { audience medium variant problem message { title text html segments } }
    } } }`;
  return (await gql(query, { input })).audiencePreview;
}

/** The answer, or else the first error. */
export async function why({ gql }: Caller, event: string, who: object) {
  const query = `query ($input: WhyInput!) { why(input: $input) {
    userErrors { code field }
    answer { outcome summary at toldBy { id type } deliveries { state reason } findings { audience rule why } } } }`;
  const { answer, userErrors } = (await gql(query, { input: { event, ...who } })).why;
  return answer ?? userErrors[0];
}
