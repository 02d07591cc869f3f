FROM python:3.11-slim
COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]" \
    && useradd --system --uid 10001 tinstar \
    && install --directory --owner tinstar --mode 700 /data
USER tinstar
WORKDIR /data
VOLUME /data
ENTRYPOINT ["tinstar"]
CMD ["run"]
