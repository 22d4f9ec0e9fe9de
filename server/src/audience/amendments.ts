// An amendment, such as a retraction, is for exactly those who were sent what it mends. The ledger says who they are.
export const amendmentReasons = {
  TOLD: 'They were sent the message that this one mends.',
  NOT_SENT_ORIGINAL: 'They had not been sent the message that this one mends.',
};
