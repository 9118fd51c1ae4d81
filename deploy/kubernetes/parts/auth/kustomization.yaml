resources: [../../service]
namePrefix: auth-
labels:
  - pairs: { app.kubernetes.io/name: auth }
    includeSelectors: true
images:
  - { name: part, newName: foothold/auth }
patches:
  - target: { kind: Deployment }
    patch: |-
      - op: add
        path: /spec/template/spec/initContainers/0/envFrom/-
        value: { secretRef: { name: auth } }
      - op: add
        path: /spec/template/spec/containers/0/envFrom/-
        value: { secretRef: { name: auth } }
