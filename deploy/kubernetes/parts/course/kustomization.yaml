resources: [../../service]
namePrefix: course-
labels:
  - pairs: { app.kubernetes.io/name: course }
    includeSelectors: true
images:
  - { name: part, newName: foothold/course }
patches:
  - target: { kind: Deployment }
    patch: |-
      - op: add
        path: /spec/template/spec/initContainers/0/envFrom/-
        value: { secretRef: { name: course } }
      - op: add
        path: /spec/template/spec/containers/0/envFrom/-
        value: { secretRef: { name: course } }
      # ffmpeg converts uploads here, on the pod's own disk.
      - op: replace
        path: /spec/template/spec/containers/0/resources
        value:
          requests: { cpu: 500m, memory: 512Mi, ephemeral-storage: 15Gi }
          limits: { cpu: '2', memory: 2Gi }
