export const certificatesErrors = {
  CERTIFICATE_NOT_FOUND: { status: 404, message: 'No certificate has this ID.' },
  CERTIFICATE_NOT_EARNED: { status: 403, message: 'Pass the final exam to earn your certificate.' },
  CERTIFICATE_REVOKED: { status: 410, message: 'This certificate has been revoked.' },
  CERTIFICATE_UNCHANGED: { status: 409, message: 'This would not change the certificate.' },
  NAME_NOT_PRINTABLE: {
    status: 422,
    message:
      'This name has characters that the PDF cannot print. Please contact us with another spelling, and we will correct it.',
  },
};
