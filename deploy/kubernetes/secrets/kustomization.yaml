# deploy/make-settings.sh writes these files, and git ignores them. They are applied by themselves,
# so that a release needs no secret.
namespace: foothold

generatorOptions:
  disableNameSuffixHash: true

secretGenerator:
  - { name: services, envs: [services.env] }
  - { name: auth, envs: [auth.env] }
  - { name: billing, envs: [billing.env] }
  - { name: course, envs: [course.env] }
