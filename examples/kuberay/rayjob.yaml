# The secret `amalgam-s3` holds AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY and AWS_DEFAULT_REGION.
# Ray's token travels unencrypted: keep these pods behind a NetworkPolicy.
apiVersion: ray.io/v1
kind: RayJob
metadata:
  name: amalgam-nightly
spec:
  entrypoint: amalgam realize s3://translation/forms --output s3://translation/sentences
  backoffLimit: 2 # a new attempt does only what is left
  shutdownAfterJobFinishes: true
  rayClusterSpec:
    rayVersion: "2.61.0"
    authOptions:
      mode: token # KubeRay 1.6 makes the token, and gives it to every pod
    enableInTreeAutoscaling: true
    headGroupSpec:
      rayStartParams:
        num-cpus: "0" # the head plans and keeps the manifest
      template:
        spec:
          containers:
            - name: ray-head
              image: amalgam:0.2.0
              envFrom:
                - secretRef: { name: amalgam-s3 }
              resources:
                requests: { cpu: "1", memory: 4Gi }
                limits: { cpu: "2", memory: 4Gi }
    workerGroupSpecs:
      - groupName: realizers
        replicas: 1
        minReplicas: 0
        maxReplicas: 20
        rayStartParams:
          object-store-memory: "268435456"
        template:
          spec:
            containers:
              - name: ray-worker
                image: amalgam:0.2.0
                envFrom:
                  - secretRef: { name: amalgam-s3 }
                resources:
                  requests: { cpu: "4", memory: 5Gi }
                  limits: { cpu: "4", memory: 5Gi }
