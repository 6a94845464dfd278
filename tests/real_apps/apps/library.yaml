openapi: 3.0.3
info: {title: Lending library, version: "1.0"}
servers: [{url: /api}]
tags: [{name: books}, {name: loans}]
paths:
  /books:
    get:
      tags: [books]
      operationId: listBooks
      summary: List the books
      parameters:
        - {name: genre, in: query, schema: {$ref: "#/components/schemas/Genre"}}
      responses:
        "200": {description: The books}
    post:
      tags: [books]
      operationId: addBook
      summary: Add a book
      requestBody: {$ref: "#/components/requestBodies/Book"}
      responses:
        "201": {description: The new book}
  /books/{id}:
    parameters:
      - {name: id, in: path, required: true, schema: {type: integer}}
    get:
      tags: [books]
      operationId: showBook
      summary: Show a book
      responses:
        "200":
          description: The book
          content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}
        "404": {description: No book has this number}
    put:
      tags: [books]
      operationId: changeBook
      summary: Change a book
      requestBody: {$ref: "#/components/requestBodies/Book"}
      responses:
        "200": {description: The changed book}
    delete:
      tags: [books]
      operationId: withdrawBook
      summary: Withdraw a book
      security: [{staffKey: []}]
      responses:
        "200": {description: The withdrawn book}
        "401": {description: The key is missing or wrong}
  /loans:
    post:
      tags: [loans]
      operationId: lendBook
      summary: Lend a book
      requestBody:
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              required: [book, reader]
              properties: {book: {type: integer}, reader: {type: string}}
      responses:
        "201": {description: The book with its reader}
components:
  securitySchemes:
    staffKey: {type: apiKey, in: header, name: X-Library-Key}
  requestBodies:
    Book:
      required: true
      content: {application/json: {schema: {$ref: "#/components/schemas/Book"}}}
  schemas:
    Genre: {type: string, enum: [crime, history, poetry]}
    Book:
      type: object
      properties:
        title: {type: string, description: As printed on the spine}
        genre: {$ref: "#/components/schemas/Genre"}
