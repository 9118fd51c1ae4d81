resources: [../../server]
namePrefix: gateway-
labels:
  - pairs: { app.kubernetes.io/name: gateway }
    includeSelectors: true
images:
  - { name: part, newName: foothold/gateway }
patches:
  - target: { kind: Deployment }
    patch: |-
      # Its /readyz covers every part, and it must start even while one of them is down.
      - op: replace
        path: /spec/template/spec/containers/0/startupProbe/httpGet/path
        value: /healthz
