# From the checkout's root: docker build -f examples/kuberay/Dockerfile -t amalgam:0.2.0 .
FROM python:3.11-slim
# KubeRay's health probes call wget.
RUN apt-get update && apt-get install -y --no-install-recommends wget && rm -rf /var/lib/apt/lists/*
WORKDIR /build
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE.md ./
COPY amalgam amalgam
COPY workers workers
COPY models_onnx models_onnx
COPY pipeline pipeline
RUN pip install --no-cache-dir -c constraints.txt '.[cluster]' && useradd --create-home --uid 1000 amalgam
USER 1000
WORKDIR /home/amalgam
